import turtle,random
def doStuff(x,myWord):
	g=input("letter")
	x.pu()
	x.write(g)
	return g
def getWords():
	try:
		f=open("wordlist.txt","r")
		w=f.read().split()
	finally:
		print("done")
	f.close()
	return w
'''saves it'''
def save(n,s):
	try:
		f=open("scores.txt","a")
		f.write(n+" "+str(s))
	except:
		print("oops")
	# the end of save
def score(a):
	return a+1
